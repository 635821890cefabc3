local addColumn = require("addColumn")

-- Lua classes: an instance is a table, and its metatable leads to its class.
local ClassA = class("ClassA")
ClassA.field = "from ClassA"
local ClassB = class("ClassB", ClassA)
local b = ClassB.new()

-- Native classes: an instance is an engine object, and the fields are copied into its peer.
local ClassC = class("ClassC", function()
    return display.newNode()
end)
ClassC.field = "from ClassC"
local ClassD = class("ClassD", ClassC)
local d = ClassD.new()

local scene = display.newScene()
display.newSprite("background.png", display.cx, display.cy):addTo(scene)
scene:addChild(d)

local reportChained = addColumn(scene, 250, { "b", "ClassB", "ClassA" }, "__index")
local reportCopied = addColumn(scene, 710, { "d", "ClassD", "ClassC" }, "copied from")

local function report()
    reportChained(b.field, b.greet)
    reportCopied(d.field, d.greet)
end

local function addMethodLate()
    function ClassA.greet() end
    function ClassC.greet() end
    report()
    print("b finds it:", b.greet ~= nil, "d finds it:", d.greet ~= nil)
end

local caption = cc.ui.UILabel.new({ text = "Add greet to ClassA and ClassC", size = 28 })
cc.ui.UIPushButton
    .new({ normal = "button.png", pressed = "button-pressed.png" }, { scale9 = true })
    :setButtonSize(500, 68)
    :setButtonLabel(caption)
    :onButtonClicked(addMethodLate)
    :pos(display.cx, 60)
    :addTo(scene)

report()
return scene
