-- What the loaders of both formats do to put a tree together.

local classes = require("moonlens.studio.classes")
local engine = require("moonlens.studio.engine")
local files = require("moonlens.studio.files")

local tree = {}

---The widget class that each of Studio's names stands for.
---@type table<string, string>
tree.WIDGETS = {
    Button = "Button",
    CheckBox = "CheckBox",
    ImageView = "ImageView",
    Label = "Text",
    LabelAtlas = "TextAtlas",
    LabelBMFont = "TextBMFont",
    Layout = "Layout",
    ListView = "ListView",
    LoadingBar = "LoadingBar",
    PageView = "PageView",
    Panel = "Layout",
    ScrollView = "ScrollView",
    Slider = "Slider",
    TabControl = "TabControl",
    Text = "Text",
    TextArea = "Text",
    TextAtlas = "TextAtlas",
    TextBMFont = "TextBMFont",
    TextButton = "Button",
    TextField = "TextField",
    Widget = "Widget",
}

---A page view takes only panels, and a list only widgets. Anything else is dropped.
---@param parent cc.Node
---@param child cc.Node
function tree.adopt(parent, child)
    if tolua.iskindof(parent, "ccui.PageView") then
        if tolua.iskindof(child, "ccui.Layout") then
            engine.addPage(parent, child)
        end
    elseif tolua.iskindof(parent, "ccui.ListView") then
        if tolua.iskindof(child, "ccui.Widget") then
            engine.pushBackCustomItem(parent, child)
        end
    else
        engine.addChild(parent, child)
    end
end

---@param node cc.Node
---@return cc.Node[]
function tree.children(node)
    local children = engine.getChildren(node) or {}
    if type(children) == "table" then
        return children
    end
    local list = {}
    for index = 1, engine.count(children) do
        list[index] = engine.objectAtIndex(children, index - 1)
    end
    return list
end

---Leaves on a node the number by which timelines find it.
---@param node cc.Node
---@param actionTag integer
---@param customProperty string
function tree.mark(node, actionTag, customProperty)
    local data = engine.create(ccs.ComExtensionData)
    engine.setActionTag(data, actionTag)
    engine.setCustomProperty(data, customProperty)
    engine.removeComponent(node, engine.getName(data))
    engine.addComponent(node, data)
end

---@param class string
function tree.warnOfClass(class)
    files.warn(('has a node of the class "%s", which is left out'):format(class))
end

---@param file string
---@param name string
---@return cc.Node
function tree.armature(file, name)
    engine.addArmatureFileInfo(engine.getInstance(classes.ArmatureDataManager), file)
    return engine.create(classes.Armature, name)
end

return tree
