require("framework.cocos2dx.node.basics")
require("framework.cocos2dx.node.bounds")
require("framework.cocos2dx.node.lifecycle")
require("framework.cocos2dx.node.clone")
