-- What 2.2's Cocos Studio widgets have that 3.x's lack. The engine gives them the rest.

require("framework.widgets.constants")
require("framework.widgets.TouchGroup")

local listOf = require("framework.listOf")

local Widget, Node = ccui.Widget, cc.Node
local native = tolua.getcfunction

for class, aliases in pairs({
    [Widget] = {
        isFlipX = "isFlippedX",
        isFlipY = "isFlippedY",
        setFlipX = "setFlippedX",
        setFlipY = "setFlippedY",
        isFocused = "isHighlighted",
        setFocused = "setHighlighted",
        clippingParentAreaContainPoint = "isClippingParentContainsPoint",
        getContentSize = "getVirtualRendererSize",
        addNode = "addChild",
    },
    [ccui.Button] = {
        getCapInsetNormalRenderer = "getCapInsetsNormalRenderer",
        getCapInsetPressedRenderer = "getCapInsetsPressedRenderer",
        getCapInsetDisabledRenderer = "getCapInsetsDisabledRenderer",
    },
    [ccui.Slider] = {
        getCapInsetBarRenderer = "getCapInsetsBarRenderer",
        getCapInsetProgressBarRebderer = "getCapInsetsProgressBarRenderer",
    },
}) do
    for old, new in pairs(aliases) do
        class[old] = native(class, new)
    end
end

---@param node cc.Node
---@return boolean
local function isWidget(node)
    return tolua.iskindof(node, "ccui.Widget")
end

---A widget keeps two lists: its children, which are widgets, and its nodes, which are not.
---@param widget ccui.Widget
---@param wantsWidgets boolean
---@return any[]
local function members(widget, wantsWidgets)
    local isScrolled = tolua.iskindof(widget, "ccui.ScrollView")
    local holder, list = isScrolled and widget:getInnerContainer() or widget, {}
    for _, child in ipairs(listOf(native(Node, "getChildren")(holder))) do
        list[#list + 1] = isWidget(child) == wantsWidgets and child or nil
    end
    return list
end

---Defines the methods that get and remove the members of one of those lists.
---@param wantsWidgets boolean
---@param one string the word for a member in the methods' names, as in `removeChild`
---@param many string and its plural, as in `getChildren`
local function defineList(wantsWidgets, one, many)
    Widget["get" .. many] = function(self)
        local array = CCArray:create()
        for _, member in ipairs(members(self, wantsWidgets)) do
            array:addObject(member)
        end
        return array
    end
    Widget["get" .. one .. "ByTag"] = function(self, tag)
        for _, member in ipairs(members(self, wantsWidgets)) do
            if member:getTag() == tag then
                return member
            end
        end
        return nil
    end
    Widget["remove" .. one] = function(_, member, cleanup)
        if member then
            member:removeFromParentAndCleanup(cleanup ~= false)
        end
    end
    Widget["remove" .. one .. "ByTag"] = function(self, tag, cleanup)
        self["remove" .. one](self, self["get" .. one .. "ByTag"](self, tag), cleanup)
    end
    Widget["removeAll" .. many] = function(self, cleanup)
        for _, member in ipairs(members(self, wantsWidgets)) do
            member:removeFromParentAndCleanup(cleanup ~= false)
        end
    end
end

defineList(true, "Child", "Children")
defineList(false, "Node", "Nodes")

Widget.removeAllChildrenWithCleanup = Widget.removeAllChildren

---@return integer
function Widget:getChildrenCount()
    return #members(self, true)
end

---@param name string
---@return ccui.Widget?
function Widget:getChildByName(name)
    for _, child in ipairs(members(self, true)) do
        if child:getName() == name then
            return child
        end
    end
    return nil
end

---This reaches every widget below. One that is disabled is not drawn either.
---@param enabled boolean
function Widget:setEnabled(enabled)
    native(Widget, "setEnabled")(self, enabled)
    for _, child in ipairs(members(self, true)) do
        Widget.setEnabled(child, enabled)
    end
end

---@return integer kind `WidgetTypeContainer` (1) or `WidgetTypeWidget` (0)
function Widget:getWidgetType()
    return tolua.iskindof(self, "ccui.Layout") and 1 or 0
end

---@param kind integer
---@return cc.Ref?
function Widget:getLayoutParameter(kind)
    local parameter = native(Widget, "getLayoutParameter")(self)
    return parameter and parameter:getLayoutType() == kind and parameter or nil
end

-- The space of any widget but a panel starts at its anchor.
for _, name in ipairs({ "convertToNodeSpace", "convertToWorldSpace", "convertTouchToNodeSpace" }) do
    Widget[name] = function(self, point)
        local method = tolua.iskindof(self, "ccui.Layout") and name or name .. "AR"
        return native(Node, method)(self, point)
    end
end

---@param root ccui.Widget
---@param name string
---@return ccui.Widget? child whose relative layout parameter has this name
function ccui.Helper.seekWidgetByRelativeName(_, root, name)
    for _, child in ipairs(members(root, true)) do
        local parameter = child:getLayoutParameter(ccui.LayoutParameterType.relative)
        if parameter and parameter:getRelativeName() == name then
            return child
        end
    end
    return nil
end
