local readers, count = {}, 0
repeat
    count = count + 1
    local seen = count
    readers[count] = function()
        return seen
    end
until seen == 3
print(readers[1](), readers[2](), readers[3]()) --> 1  2  3
