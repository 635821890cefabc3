-- What `require("Cocos2d")` gave before 3.3. It began by requiring `CocoStudio`, and that required
-- `extern`. So most programs of that time have the older `class` without asking for it.

if not package.loaded["cocos.init"] then
    require("moonlens.setup")
    require("cocos.cocos2d.oldExtern")
    require("moonlens.host").useEarlyEngine()
end
