-- run: --dialect quick3
-- run: --dialect cocos3
require("cocos.init")
ccb.Menu = {}
-- missing: CCBReaderLoad
CCBReaderLoad("menu.ccbi") -- error: CCBReaderLoad is not supported in Moonlens
