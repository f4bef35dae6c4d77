# regorus takes the minus sign into the number after it.
package minus_sign

test_repair if 5-1*2 == 3
