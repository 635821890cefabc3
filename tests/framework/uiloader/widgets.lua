-- run: --frames 8 --tap 320,230@3
local function file(path)
    return { path = path, resourceType = 0 }
end
local function entry(classname, options, children)
    options.visible = true
    return { classname = classname, options = options, children = children or {} }
end

local root, width = cc.uiloader:load({
    version = "1.6.0.0",
    designWidth = 480,
    textures = {},
    widgetTree = entry("Panel", {
        name = "root",
        width = 480,
        height = 320,
        anchorPointX = 0,
        anchorPointY = 0,
        sizeType = 0,
    }, {
        entry("ImageView", {
            name = "card",
            x = 300,
            y = 200,
            width = 96,
            height = 96,
            ignoreSize = true,
            fileNameData = file("panel.png"),
        }, {
            entry("Button", {
                name = "ok",
                tag = 7,
                x = 20,
                y = 30,
                ignoreSize = true,
                text = "Go",
                normalData = file("button.png"),
            }),
        }),
        entry("Label", { name = "title", text = "Shop", anchorPointX = 0, ignoreSize = true }),
        entry("CheckBox", {
            name = "sound",
            ignoreSize = true,
            backGroundBoxData = file("tile.png"),
            frontCrossData = file("star.png"),
        }),
        entry("Slider", {
            name = "volume",
            percent = 30,
            ignoreSize = true,
            barFileNameData = file("button.png"),
            ballNormalData = file("ball.png"),
        }),
        entry("LoadingBar", {
            name = "wait",
            percent = 50,
            width = 180,
            height = 64,
            direction = 0,
            textureData = file("button.png"),
        }),
        entry(
            "ScrollView",
            { name = "shelf", x = 600, y = 100, width = 100, height = 100, direction = 1 },
            {
                entry("ImageView", {
                    name = "goods",
                    x = 50,
                    y = 300,
                    ignoreSize = true,
                    fileNameData = file("coin.png"),
                }),
            }
        ),
    }),
}, { bJsonStruct = true })

local function find(name)
    return cc.uiloader:seekNodeByName(root, name)
end

print(width, find("ok").__cname, find("title").__cname, find("sound").__cname) -- prints: 480 UIPushButton UILabel UICheckBoxButton
print(find("ok"):getPosition()) -- prints: 68 78
print(find("volume"):getSliderValue(), find("wait"):getPercent(), (find("absent"))) -- prints: 30 50 nil
print(find("goods"):getCascadeBoundingBox().y) -- prints: 136
assert(cc.uiloader:seekNodeByTag(root, 7) == find("ok"))
assert(cc.uiloader:seekNodeByPath(root, "card/ok") == find("ok"))
assert(cc.uiloader:seekNodeByNameFast(root, "ok") == nil)

find("ok"):onButtonClicked(function()
    print("clicked") -- prints: clicked
end)
display.replaceScene(display.newScene():add(root)) -- shows: Shop
