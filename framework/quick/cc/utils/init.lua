return {
    ByteArray = require("framework.cc.utils.ByteArray"),
    ByteArrayVarint = require("framework.cc.utils.ByteArrayVarint"),
    Gettext = require("framework.cc.utils.Gettext"),
}
