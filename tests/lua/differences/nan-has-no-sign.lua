print(0 / 0, -(0 / 0), ("%f"):format(0 / 0)) --> nan  nan  nan
print(0, -0) --> 0  -0
