---@meta
-- The engine's side, for lua-language-server. Nothing here is embedded or run.
--
-- An engine object takes any field, by way of its peer, so these classes are open. They list the
-- methods whose results the framework computes with.

---@class cc
---@field [string] any
cc = {}

---@class ccui
---@field [string] any
ccui = {}

---@class ccs
---@field [string] any
ccs = {}

---@class ccexp
---@field [string] any
ccexp = {}

---@class cc.Ref
---@field [string] any

---@class cc.Action : cc.Ref
---@class cc.FiniteTimeAction : cc.Action
---@class cc.ActionInterval : cc.FiniteTimeAction
---@class cc.Animation : cc.Ref
---@class cc.SpriteFrame : cc.Ref
---@class cc.Texture2D : cc.Ref
---@class cc.SimpleAudioEngine : cc.Ref

---@class cc.Node : cc.Ref
---@field getPosition fun(node: cc.Node): number, number
---@field getPositionX fun(node: cc.Node): number
---@field getPositionY fun(node: cc.Node): number
---@field getAnchorPoint fun(node: cc.Node): cc.Point
---@field getContentSize fun(node: cc.Node): cc.Size
---@field getBoundingBox fun(node: cc.Node): cc.Rect
---@field getChildren fun(node: cc.Node): cc.Node[]
---@field getParent fun(node: cc.Node): cc.Node?
---@field convertToNodeSpace fun(node: cc.Node, point: cc.Point): cc.Point
---@field convertToWorldSpace fun(node: cc.Node, point: cc.Point): cc.Point
---@field runAction fun(node: cc.Node, action: cc.Action): cc.Action
---@field addNodeEventListener fun(node: cc.Node, kind: integer, listener: function): integer

---@class cc.Scene : cc.Node
---@class cc.Layer : cc.Node
---@class cc.Sprite : cc.Node
---@class cc.DrawNode : cc.Node
---@class cc.MenuItem : cc.Node
---@class ccui.Widget : cc.Node

---What a `cc.NODE_TOUCH_EVENT` listener gets, in world coordinates.
---@class TouchEvent
---@field name "began"|"moved"|"ended"|"cancelled"
---@field x number
---@field y number
---@field prevX number
---@field prevY number

tolua = {}

---@param value any
---@return string name the engine's class, or else as `type` gives it
function tolua.type(value) end

---@param value any
---@return boolean
function tolua.isnull(value) end

---@param object any
---@param className string
---@return boolean
function tolua.iskindof(object, className) end

---@param object any
---@return table?
function tolua.getpeer(object) end

---@param object any
---@param peer table?
function tolua.setpeer(object, peer) end

-- quick 2 has these two as globals.
---@type any
AssetsManager = nil
---@type any
WebSocket = nil
