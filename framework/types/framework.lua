---@meta
-- Shapes that each dialect has, and makes in its own way.

---What `class` returns, and its instances.
---@class Class
---@field __cname string the class's name
---@field __ctype integer 1 for a native class, 2 for a Lua class
---@field super any the parent class, if there is one
---@field class any on an instance, its class
---@field new fun(...): any
---@field [string] any

---A rectangle that can also be read as in 2.x.
---@class cc.Box : cc.Rect
---@field origin cc.Point
---@field size cc.Size
---@field containsPoint fun(box: cc.Box, point: cc.Point): boolean
