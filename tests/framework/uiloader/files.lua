local path = device.writablePath .. "scene.json"
io.writefile(
    path,
    [[{
    "CanvasSize": { "_width": 960, "_height": 640 }, "components": [], "visible": 1, "x": 0, "y": 0,
    "gameobjects": [{
        "name": "hero", "x": 10, "y": 20, "visible": 1, "objecttag": 5,
        "components": [{ "classname": "CCSprite", "fileData": { "path": "hero.png", "plistFile": "" } }]
    }]
}]]
)

local paths = table.concat(cc.FileUtils:getInstance():getSearchPaths())
local root = cc.uiloader:load(path)
print(cc.uiloader:seekNodeByTag(root, 5):getPosition()) -- prints: 10 20
print(cc.uiloader:seekComponents(root, "hero", 1):getContentSize().width) -- prints: 96
assert(table.concat(cc.FileUtils:getInstance():getSearchPaths()) == paths)

print(cc.uiloader:load("absent.json"))
-- prints: uiloader - load file fail:absent.json
-- prints: nil
-- warns: absent.json cannot be loaded as a Cocos Studio export
