local function down(n)
    if n == 0 then
        return "bottom"
    end
    return down(n - 1)
end
print(down(25000)) --> bottom
