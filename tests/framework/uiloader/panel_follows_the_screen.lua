local function box(name, parameter)
    local options = {
        name = name,
        visible = true,
        x = 1,
        y = 2,
        width = 100,
        height = 40,
        layoutParameter = parameter,
    }
    return { classname = "Panel", options = options, children = {} }
end

local root, width = cc.uiloader:load({
    version = "1.6.0.0",
    textures = {},
    widgetTree = {
        classname = "Panel",
        options = { adaptScreen = true, visible = true, anchorPointX = 0, anchorPointY = 0 },
        children = {
            box("beside", { type = 2, align = 14, relativeToName = "corner", marginRight = 5 }),
            box("corner", { type = 2, align = 3, marginRight = 10, marginTop = 20 }),
            box("below", { type = 2, align = 19, relativeToName = "beside", marginLeft = 3 }),
            box("centred", { type = 1, gravity = 6 }),
        },
    },
}, { bJsonStruct = true })

local function report(name)
    print(cc.uiloader:seekNodeByName(root, name):getPosition())
end
print(width) -- prints: 960
report("corner") -- prints: 900 600
report("beside") -- prints: 795 600
report("below") -- prints: 798 560
report("centred") -- prints: 480 2
