-- What quick adds to the engine's own classes. A function written into `CCNode` is found by every
-- node, old or new, because every node's lookup ends there. `cc.Node` is the same class.

require("framework.cocos2dx.constants")
require("framework.cocos2dx.colors")
require("framework.cocos2dx.Geometry")
require("framework.cocos2dx.Event")
require("framework.cocos2dx.NodeEx")
require("framework.cocos2dx.SceneEx")
require("framework.cocos2dx.SpriteEx")
require("framework.cocos2dx.DrawNodeEx")
require("framework.early.handlers")
