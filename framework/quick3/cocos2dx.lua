-- What quick adds to the engine's own classes. A function written into `cc.Node` is found by
-- every node, old or new, because every node's lookup ends there.

require("framework.cocos2dx.Cocos2d")
require("framework.cocos2dx.Event")
require("framework.cocos2dx.NodeEx")
require("framework.cocos2dx.SceneEx")
require("framework.cocos2dx.SpriteEx")
require("framework.cocos2dx.DrawNodeEx")
cca = require("framework.cocos2dx.ActionEx")
