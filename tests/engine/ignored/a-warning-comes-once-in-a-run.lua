-- A second warning would come from another line, and so fail the test.
local director = cc.Director:getInstance()
director:setDepthTest(true) -- warns: cc.Director:setDepthTest
device.showActivityIndicator() -- warns: cc.Native:showActivityIndicator

-- The console itself drops a repeat only among its last 100 entries.
for index = 1, 120 do
    device.openURL(index) -- warns: cc.Native:openURL
end
director:setDepthTest(true)
device.showActivityIndicator()
