-- run: --dialect cocos3
local director, files = cc.Director:getInstance(), cc.FileUtils:getInstance()
director:setAnimationInterval(0.25) -- warns: cc.Director:setAnimationInterval has no effect
print(director:getAnimationInterval()) -- prints: 0.25
print(files:isPopupNotify(), files:setPopupNotify(false):isPopupNotify()) -- prints: true false

local cache = director:getTextureCache()
local function describe(texture)
    local name, bits = texture:getStringForFormat(), texture:getBitsPerPixelForFormat()
    print(texture:getPixelFormat(), name, bits, texture:hasPremultipliedAlpha())
end
local moon = cache:addImage("moon.png")
print(moon:hasMipmaps(), cc.Texture2D:getDefaultAlphaPixelFormat()) -- prints: false 2
print(moon:generateMipmap():hasMipmaps()) -- warns: cc.Texture2D:generateMipmap
-- prints: true
describe(cache:addImage("background.png")) -- prints: 2 RGBA8888 32 false

cc.Texture2D:setDefaultAlphaPixelFormat(8) -- warns: always drawn in full colour
print(cc.Texture2D:getDefaultAlphaPixelFormat()) -- prints: 8
describe(cache:addImage("star.png")) -- prints: 8 RGBA4444 16 true
describe(moon) -- prints: 2 RGBA8888 32 true
