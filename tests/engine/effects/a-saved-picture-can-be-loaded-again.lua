-- run: --dialect cocos3 --frames 3
-- with: tests/fixtures/art
local folder, canvas = cc.FileUtils:getInstance():getWritablePath(), cc.RenderTexture:create(50, 30)
print(canvas:saveToFile("a.png", cc.IMAGE_FORMAT_PNG)) -- prints: true
-- warns: cc.RenderTexture:saveToFile is partly ignored: no file is written
print(cc.Sprite:create(folder .. "a.png"):getContentSize().width) -- prints: 50

local image = cc.Image:new()
print(image:initWithImageFile("nothing.png"), image:initWithImageFile("flag.png")) -- prints: false true
print(image:getWidth(), image:getFilePath()) -- prints: 40 /flag.png

-- warns: cc.Image:saveToFile is partly ignored
cc.utils:captureScreen(function(succeeded, path)
    print(succeeded, path, cc.Sprite:create(path):getContentSize().width)
end, "shot.png")
print("asked") -- prints: asked
-- prints: true /writable/shot.png 960

cc.Node:create():visit() -- warns: cc.Node:visit has no effect here
return cc.Scene:create()
