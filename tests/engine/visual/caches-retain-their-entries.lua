-- with: tests/fixtures/art
-- prints: freed
local textures = cc.Director:getInstance():getTextureCache()
local frames = cc.SpriteFrameCache:getInstance()

local texture = textures:addImage("sheet.png")
assert(texture:getReferenceCount() == 1 and textures:addImage("./sheet.png") == texture)
frames:addSpriteFrames("sheet-1.plist")
cc.Sprite:create("sheet.png")
assert(texture:getReferenceCount() == 3)

local unused = textures:addImage("flag.png")
textures:removeUnusedTextures()
assert(tolua.isnull(unused) and textures:getTextureForKey("sheet.png") == texture)

-- The pool holds the frame and the sprite until the end of the first frame.
frames:removeUnusedSpriteFrames()
assert(frames:getSpriteFrame("one"))
require("framework.scheduler").performWithDelayGlobal(function()
    cc.Director:getInstance():purgeCachedData()
    print(tolua.isnull(texture) and "freed")
end, 0.1)
