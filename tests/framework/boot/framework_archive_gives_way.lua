-- run: --dialect quick3
-- run: --dialect quick2
-- run: --dialect cocos3
print(CCLuaLoadChunksFromZIP("res/framework_precompiled.zip")) -- prints: true
cc.LuaLoadChunksFromZIP("res/game.zip") -- error: (res/game.zip) is not supported in Moonlens
