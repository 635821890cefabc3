-- run: --dialect cocos3 --frames 1
local application = cc.Application:getInstance()
assert(application:getTargetPlatform() == cc.PLATFORM_OS_MAC)
assert(application:getCurrentLanguage() == cc.LANGUAGE_ENGLISH)
print(application:getCurrentLanguageCode(), application:isIOS64bit()) -- prints: en false
cc.Application:getInstance():openURL("https://example.com") -- warns: openURL
