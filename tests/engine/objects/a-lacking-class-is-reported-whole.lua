-- run: --dialect cocos3
-- This function came after 3.3, and its class before.
assert(not pcall(cc.CSLoader.createNodeWithVisibleSize)) -- missing: cc.CSLoader
