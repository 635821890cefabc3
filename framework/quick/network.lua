-- Moonlens is always offline: every check says so, and every request fails.

local network = {}

---@return boolean
function network.isLocalWiFiAvailable()
    return cc.Network:isLocalWiFiAvailable()
end

---@return boolean
function network.isInternetConnectionAvailable()
    return cc.Network:isInternetConnectionAvailable()
end

---@return integer status such as `cc.kCCNetworkStatusNotReachable`
function network.getInternetConnectionStatus()
    return cc.Network:getInternetConnectionStatus()
end

---@param host string
---@return boolean
function network.isHostNameReachable(host)
    if type(host) ~= "string" then
        printError("network.isHostNameReachable() - invalid hostname %s", tostring(host))
        return false
    end
    return cc.Network:isHostNameReachable(host)
end

---Prepares a request; its `start` sends it.
---@param listener fun(event: { name: string, request: cc.HTTPRequest })
---@param url string
---@param method "GET"|"POST"|nil
---@return cc.HTTPRequest
function network.createHTTPRequest(listener, url, method)
    local isGet = tostring(method or "GET"):upper() == "GET"
    local code = isGet and cc.kCCHTTPRequestMethodGET or cc.kCCHTTPRequestMethodPOST
    return cc.HTTPRequest:createWithUrl(listener, url, code)
end

---Starts posting a file as a form.
---@param listener fun(event: { name: string, request: cc.HTTPRequest })
---@param url string
---@param form { fileFieldName: string, filePath: string, contentType: string?, extra: string[][]? }
---@return cc.HTTPRequest
function network.uploadFile(listener, url, form)
    local request = network.createHTTPRequest(listener, url, "POST")
    request:addFormFile(form.fileFieldName, form.filePath, form.contentType)
    for _, field in ipairs(form.extra or {}) do
        request:addFormContents(field[1], field[2])
    end
    request:start()
    return request
end

---@param cookies table<string, any> plain values, or tables as `parseCookie` makes them
---@return string header
function network.makeCookieString(cookies)
    local parts = {}
    for name, cookie in pairs(cookies) do
        local value = type(cookie) == "table" and cookie.value or cookie
        parts[#parts + 1] = tostring(name) .. "=" .. string.urlencode(value)
    end
    return table.concat(parts, "; ")
end

---@param word string
---@return boolean
local function isYes(word)
    return word:lower() == "true" or word:lower() == "yes"
end

---@param text string a cookie file: one cookie a line, in seven fields with tabs between
---@return table<string, table> cookies by name
function network.parseCookie(text)
    local cookies = {}
    for line in text:gmatch("%S[^\r\n]*") do
        local domain, access, path, secure, expire, name, value =
            unpack(line:split("\t") --[[@as string[] ]])
        cookies[name] = {
            domain = domain,
            access = isYes(access),
            path = path,
            secure = isYes(secure),
            expire = checkint(expire),
            name = name,
            value = string.urldecode(value),
        }
    end
    return cookies
end

return network
