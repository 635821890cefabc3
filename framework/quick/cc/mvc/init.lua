return {
    AppBase = require("framework.cc.mvc.AppBase"),
    ModelBase = require("framework.cc.mvc.ModelBase"),
}
