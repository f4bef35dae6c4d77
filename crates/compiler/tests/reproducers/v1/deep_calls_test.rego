# regorus stops at 64 levels of evaluation, and counts each expression around a call.
package deep_calls

f1(x) := abs(abs(abs(abs(abs(abs(f2(x)))))))

f2(x) := abs(abs(abs(abs(abs(abs(f3(x)))))))

f3(x) := abs(abs(abs(abs(abs(abs(f4(x)))))))

f4(x) := abs(abs(abs(abs(abs(abs(f5(x)))))))

f5(x) := abs(abs(abs(abs(abs(abs(f6(x)))))))

f6(x) := abs(abs(abs(abs(abs(abs(f7(x)))))))

f7(x) := abs(abs(abs(abs(abs(abs(f8(x)))))))

f8(x) := abs(abs(abs(abs(abs(abs(f9(x)))))))

f9(x) := abs(abs(abs(abs(abs(abs(f10(x)))))))

f10(x) := abs(abs(abs(abs(abs(abs(f11(x)))))))

f11(x) := x

test_repair if f1(1) == 1
