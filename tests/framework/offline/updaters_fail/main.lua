-- run: --dialect cocos3 --frames 4
local folder = cc.FileUtils:getInstance():getWritablePath() .. "update"

local old = cc.AssetsManager:new("http://example.invalid/a.zip", "http://example.invalid/v", folder)
old:retain()
old:setDelegate(function(code)
    print("network", code == cc.ASSETSMANAGER_NETWORK)
end, cc.ASSETSMANAGER_PROTOCOL_ERROR)
print(#old:getVersion(), old:getStoragePath()) -- prints: 0 /writable/update/
print(old:checkUpdate(), old:checkUpdate()) -- prints: true false

local function update(manifest)
    local manager = cc.AssetsManagerEx:create(manifest, folder)
    manager:retain()
    local listener = cc.EventListenerAssetsManagerEx:create(manager, function(event)
        print("event", event:getEventCode(), event:getAssetsManagerEx() == manager)
    end)
    cc.Director:getInstance():getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)
    manager:update()
    return manager:getLocalManifest()
end

print(update("nothing.manifest"):isLoaded()) -- prints: event 0 true
-- prints: false
cc.AssetsManagerEx:create("main.lua", folder) -- warns: cannot load the manifest "main.lua"
local manifest = update("project.manifest")
print(manifest:getVersion(), manifest:getPackageUrl()) -- prints: 1.0.2 http://example.invalid/game/

local downloader = cc.Downloader.new()
downloader:setOnTaskError(function(task, code)
    print(task.identifier, code)
end)
downloader:createDownloadDataTask("http://example.invalid/a.png", "picture")
-- prints: network true
-- prints: event 1 true
-- prints: picture -3
