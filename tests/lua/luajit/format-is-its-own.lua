print(("%.0f %.0f %.1f %.2f"):format(0.5, 2.5, 0.25, 1.005)) --> 1 3 0.3 1.00
print(("%a %.1A %q"):format(0.1, 255, "\t1\0")) --> 0x1.999999999999ap-4 0X2.0P+7 "\0091\0"
print(#("%c%s"):format(0, "a\0b"), ("%p"):format(1), ("%q"):format(nil)) --> 4  NULL  "nil"
print(pcall(string.format, "%5.2y", 1)) --> false  invalid option '%5.2y' to 'format'
print(os.date("!%-m/%-d %_H", 86400 * 40)) --> 2/10  0
