-- with: tests/fixtures/art
-- prints: cached
-- prints: asked
-- prints: 40 1
-- prints: 70 2
local director = cc.Director:getInstance()
local textures = director:getTextureCache()
local start = director:getTotalFrames()

local function report(texture)
    print(texture:getPixelsWide() .. " " .. director:getTotalFrames() - start + 1)
end

textures:addImage("hero.png")
textures:addImageAsync("hero.png", function()
    print("cached")
end)
textures:addImageAsync("flag.png", report)
textures:addImageAsync("sheet.png", report)
textures:addImageAsync("letters.png", error)
textures:unbindImageAsync("letters.png")
print("asked")
