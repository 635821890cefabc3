-- The newer updater, which works from manifests. It reads the project's own manifest, and then
-- reports that the remote one cannot be downloaded.

-- quick 2 has no such class.
if not cc.AssetsManagerEx then
    return
end

local enumerate = require("moonlens.enumerate")
local host = require("moonlens.host")
local hostNotFound = require("moonlens.offline.hostNotFound")
local later = require("moonlens.later")

local EventCode = enumerate(
    {},
    "",
    [[ERROR_NO_LOCAL_MANIFEST ERROR_DOWNLOAD_MANIFEST ERROR_PARSE_MANIFEST NEW_VERSION_FOUND
    ALREADY_UP_TO_DATE UPDATE_PROGRESSION ASSET_UPDATED ERROR_UPDATING UPDATE_FINISHED
    UPDATE_FAILED ERROR_DECOMPRESS]]
)
cc.EventAssetsManagerEx = { EventCode = EventCode }
cc.AssetsManagerExStatic = { VERSION_ID = "@version", MANIFEST_ID = "@manifest" }

local UNCHECKED, DOWNLOADING_VERSION, DOWNLOADING_MANIFEST, FAIL_TO_UPDATE = 0, 2, 5, 11

local Manifest, AssetsManagerEx = cc.Manifest, cc.AssetsManagerEx
local allocateManifest, allocateManager = Manifest.new, AssetsManagerEx.new
Manifest.new, AssetsManagerEx.new = nil, nil

---@param value any
---@return string
local function asText(value)
    return type(value) == "string" and value or ""
end

---@param path any
---@return string
local function asFolder(path)
    return (asText(path):gsub("[^/]$", "%0/"))
end

-- Manifests

---A manifest, which is not loaded unless the file holds a JSON object.
---@param path string?
---@return table
local function readManifest(path)
    local files, manifest = cc.FileUtils:getInstance(), allocateManifest(Manifest)
    local text = path and files:isFileExist(path) and files:getStringFromFile(path)
    local isJson, fields = pcall(require("cjson").decode, text)
    manifest.isLoaded_ = isJson and type(fields) == "table"
    if text and not manifest.isLoaded_ then
        local cause = isJson and "it is no JSON object" or fields
        host.warn(('cannot load the manifest "%s": %s'):format(path, cause))
    end
    manifest.fields_ = manifest.isLoaded_ and fields or {}
    manifest.root_ = manifest.isLoaded_ and asText(path):match(".*[/\\]") or ""
    manifest:retain()
    return manifest
end

---@return boolean
function Manifest:isLoaded()
    return self.isLoaded_
end
Manifest.isVersionLoaded = Manifest.isLoaded

---@return string
function Manifest:getVersion()
    return asText(self.fields_.version)
end

---@return string
function Manifest:getPackageUrl()
    return asFolder(self.fields_.packageUrl)
end

---@return string
function Manifest:getManifestFileUrl()
    return asText(self.fields_.remoteManifestUrl)
end

---@return string
function Manifest:getVersionFileUrl()
    return asText(self.fields_.remoteVersionUrl)
end

---@return string[]
function Manifest:getSearchPaths()
    local paths, listed = { self.root_ }, self.fields_.searchPaths
    for _, path in ipairs(type(listed) == "table" and listed or {}) do
        table.insert(paths, 2, self.root_ .. asFolder(path))
    end
    return paths
end

-- Events

---@param manager table
---@param code integer
---@param isFromDownloader boolean?
local function tell(manager, code, isFromDownloader)
    local event = cc.EventCustom:new(manager.eventName_)
    for name, answer in pairs({
        getAssetsManagerEx = manager,
        getEventCode = code,
        getAssetId = isFromDownloader and cc.AssetsManagerExStatic.MANIFEST_ID or "",
        getMessage = isFromDownloader and hostNotFound.text or "",
        getCURLECode = isFromDownloader and hostNotFound.downloaderCode or 0,
        getCURLMCode = isFromDownloader and hostNotFound.code or 0,
        getPercent = 0,
        getPercentByFile = 0,
    }) do
        event[name] = function()
            return answer
        end
    end
    cc.Director:getInstance():getEventDispatcher():dispatchEvent(event)
end

---@param manager table
---@param handler fun(event: table)
---@return table listener
function cc.EventListenerAssetsManagerEx.create(_, manager, handler)
    return cc.EventListenerCustom:create(manager.eventName_, handler)
end

-- The manager

local managersMade = 0

---@param manifestPath string
---@param storagePath string
---@return table
function AssetsManagerEx.create(_, manifestPath, storagePath)
    local manager = allocateManager(AssetsManagerEx)
    managersMade = managersMade + 1
    manager.eventName_ = "__cc_assets_manager_" .. managersMade
    manager.storagePath_, manager.state_ = asFolder(storagePath), UNCHECKED
    manager.local_, manager.remote_ = readManifest(manifestPath), readManifest()
    manager.maxTasks_ = 32
    cc.FileUtils:getInstance():createDirectory(manager.storagePath_)
    return manager
end

---Tries for the version file and then for the manifest, if the local manifest says where they are.
function AssetsManagerEx:update()
    if self.state_ == DOWNLOADING_VERSION or self.state_ == DOWNLOADING_MANIFEST then
        return
    elseif not self.local_:isLoaded() then
        return tell(self, EventCode.ERROR_NO_LOCAL_MANIFEST)
    end
    local hasVersion = self.local_:getVersionFileUrl() ~= ""
    local hasManifest = self.local_:getManifestFileUrl() ~= ""
    if not hasVersion and not hasManifest then
        return tell(self, EventCode.ERROR_DOWNLOAD_MANIFEST)
    end
    self.state_ = hasVersion and DOWNLOADING_VERSION or DOWNLOADING_MANIFEST
    later(function()
        if not tolua.isnull(self) then
            self.state_ = hasManifest and FAIL_TO_UPDATE or UNCHECKED
            tell(self, EventCode.ERROR_DOWNLOAD_MANIFEST, hasManifest)
        end
    end)
end
AssetsManagerEx.checkUpdate = AssetsManagerEx.update

---@return integer
function AssetsManagerEx:getState()
    return self.state_
end

---@return string
function AssetsManagerEx:getStoragePath()
    return self.storagePath_
end

---@return table
function AssetsManagerEx:getLocalManifest()
    return self.local_
end

---@return table
function AssetsManagerEx:getRemoteManifest()
    return self.remote_
end

---@return integer
function AssetsManagerEx:getMaxConcurrentTask()
    return self.maxTasks_
end

---@param count integer
function AssetsManagerEx:setMaxConcurrentTask(count)
    self.maxTasks_ = count
end

-- With no remote manifest, there is nothing to download again, to verify or to compare.
for name in ("downloadFailedAssets setVerifyCallback setVersionCompareHandle"):gmatch("%S+") do
    AssetsManagerEx[name] = function() end
end
