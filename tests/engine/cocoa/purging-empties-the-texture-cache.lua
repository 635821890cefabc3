-- run: --dialect quick2 --frames 0
local hero = CCTextureCache:sharedTextureCache():addImage("hero.png")
assert(CCTextureCache:sharedTextureCache():textureForKey("hero.png") == hero)
CCTextureCache:purgeSharedTextureCache()
print(CCTextureCache:sharedTextureCache():textureForKey("hero.png")) -- prints: nil
