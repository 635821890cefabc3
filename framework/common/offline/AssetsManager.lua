-- The older updater, which fetches one zip. It never gets as far as the version file, so its error
-- handler hears that the network failed, and the version stays empty.

local enumerate = require("moonlens.enumerate")
local later = require("moonlens.later")

enumerate(cc, "ASSETSMANAGER_", "CREATE_FILE NETWORK NO_NEW_VERSION UNCOMPRESS")
enumerate(cc, "ASSETSMANAGER_PROTOCOL_", "PROGRESS SUCCESS ERROR")

-- From 3.9 on, `checkUpdate` starts the whole update in the background, and says that it has.
local checksInBackground = cc.Downloader ~= nil

---@param path string?
---@return string
local function asFolder(path)
    return ((path or ""):gsub("[^/]$", "%0/"))
end

---@param manager table
local function failLater(manager)
    manager.isBusy_ = true
    later(function()
        if tolua.isnull(manager) then
            return
        end
        manager.isBusy_ = false
        if manager.onError_ then
            manager.onError_(cc.ASSETSMANAGER_NETWORK)
        elseif manager.onEvent_ then
            manager.onEvent_("errorNetwork")
        end
    end)
end

---Gives the class its methods. quick 2 has it as a global, with one handler for all events.
---@param AssetsManager table
return function(AssetsManager)
    local allocate = AssetsManager.new

    ---@param packageUrl string?
    ---@param versionUrl string?
    ---@param storagePath string?
    ---@return table
    function AssetsManager.new(_, packageUrl, versionUrl, storagePath)
        local manager = allocate(AssetsManager)
        manager.PackageUrl_, manager.VersionFileUrl_ = packageUrl or "", versionUrl or ""
        manager.StoragePath_, manager.ConnectionTimeout_ = asFolder(storagePath), 0
        return manager
    end

    for name in ("PackageUrl VersionFileUrl StoragePath ConnectionTimeout"):gmatch("%S+") do
        AssetsManager["get" .. name] = function(self)
            return self[name .. "_"]
        end
        AssetsManager["set" .. name] = function(self, value)
            self[name .. "_"] = name == "StoragePath" and asFolder(value) or value
        end
    end

    ---@return boolean
    function AssetsManager:checkUpdate()
        local starts = self.VersionFileUrl_ ~= "" and not self.isBusy_
        if starts then
            failLater(self)
        end
        return starts and checksInBackground
    end

    ---The engine's does nothing from 3.9 on. A game that calls it was written for an earlier version,
    ---so here it starts the update, as it did then.
    function AssetsManager:update()
        if self.PackageUrl_:find(".zip", 1, true) then
            self:checkUpdate()
        end
    end

    ---@return string
    function AssetsManager.getVersion()
        return ""
    end

    ---No version has ever been recorded.
    function AssetsManager.deleteVersion() end

    if AssetsManager ~= cc.AssetsManager then
        ---@param handler fun(event: string)?
        function AssetsManager:registerScriptHandler(handler)
            self.onEvent_ = handler
        end
        AssetsManager.unregisterScriptHandler = AssetsManager.registerScriptHandler
        return
    end

    ---@param handler fun(code: integer)
    ---@param kind integer one of `cc.ASSETSMANAGER_PROTOCOL_*`
    function AssetsManager:setDelegate(handler, kind)
        if kind == cc.ASSETSMANAGER_PROTOCOL_ERROR then
            self.onError_ = handler
        end
    end

    ---@param packageUrl string
    ---@param versionUrl string
    ---@param storagePath string
    ---@param onError fun(code: integer)?
    ---@return table
    function AssetsManager.create(_, packageUrl, versionUrl, storagePath, onError)
        local manager = AssetsManager:new(packageUrl, versionUrl, storagePath)
        manager.onError_ = onError
        return manager
    end
end
