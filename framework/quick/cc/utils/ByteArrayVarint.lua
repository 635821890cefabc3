return class("ByteArrayVarint", require("framework.cc.utils.ByteArray"))
