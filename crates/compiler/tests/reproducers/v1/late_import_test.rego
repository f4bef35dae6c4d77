# regorus refuses an import after a rule.
package late_import

limit := 1

import data.late_import as own

test_repair if own.limit == 1
