return require("framework.cc.uiloader.uiloader")
