//! Random expressions. `@x` in a form stands for an expression of sort `x`.

use fastrand::Rng;

/// Names for values that a plan does not know, each with a value that it could turn out to be.
pub const UNKNOWNS: [(&str, &str, &str); 7] = [
    ("text", "terraform_data.seed.id", r#""ab""#),
    ("count", "parseint(terraform_data.seed.id, 36)", "2"),
    ("flag", r#"terraform_data.seed.id == "ab""#, "true"),
    ("off", r#"terraform_data.seed.id == "x""#, "false"),
    ("list", r#"split(",", terraform_data.seed.id)"#, r#"tolist(["a", "c"])"#),
    ("map", r#"zipmap(["a"], split(",", terraform_data.seed.id))"#, r#"tomap({ a = "x" })"#),
    ("any", "jsondecode(terraform_data.seed.id)", r#"["a"]"#),
];

/// A sort's letter, its forms without subexpressions and its forms with them. Forms are parted by ` ; `.
const SORTS: &[(char, &str, &str)] = &[
    (
        's',
        r#""" ; "a" ; "b" ; "ab" ; "a,b,,c" ; "Web-01 x_y" ; "1" ; "10" ; "-2.50" ; "true" ; " a\n" ; "a\nb\n" ; "é" ;
        "q\u0307ß日" ; "\u0301" ; "<\"\\&\t>" ; "\U0001F44D\U0001F3FD" ; "/a/../b/" ; "a\r\n\n" ; "YQ==" ; UNKNOWN.text"#,
        r#""${@s}-${@a}" ; "x${@n}" ; "%{if @b}y%{else}${@s}%{endif}" ; "%{for k, v in @o}${k}=${v},%{endfor}" ; upper(@s) ;
        lower(@s) ; title(@s) ; chomp(@s) ; trim(@s, @s) ; trimprefix(@s, @s) ; trimsuffix(@s, @s) ; trimspace(@s) ; strrev(@s) ;
        substr(@s, @i, @i) ; indent(@i, @s) ; join(@s, @l) ; join(@s, @l, @l) ; replace(@s, @s, @s) ; tostring(@a) ; tostring(@n) ;
        replace(@s, "/@r/", "@x@x") ; format("@f", @a) ; format("@f", @n) ; format("@f", @n) ; format("@f|@f", @s, @i) ;
        jsonencode(@a) ; yamlencode(@a) ; yamlencode({ (@w) = [@w, { (@s) = @w }] }) ; base64encode(@s) ; base64decode(@s) ;
        urlencode(@s) ; urldecode(urlencode(@s)) ; md5(@s) ; sha1(@s) ; base64sha256(@s) ; uuidv5("dns", @s) ; basename(@s) ;
        dirname(@s) ; textencodebase64(@s, @e) ; textdecodebase64(textencodebase64(@s, @e), @e) ; cidrhost(@c, @i) ;
        cidrnetmask(@c) ; cidrsubnet(@c, abs(@i), abs(@i)) ; formatdate("@d@d@d", @t) ; timeadd(@t, "@u@u") ; coalesce(@s, @a) ;
        templatestring(local.template, { v = @a }) ; @b ? @s : @s ; @b ? @s : @n"#,
    ),
    (
        'n',
        "0 ; 1 ; 2 ; 3 ; 10 ; -1 ; 0.1 ; 0.5 ; -2.75 ; 255 ; 1e6 ; 1e21 ; 1.5e-7 ; 9223372036854775807 ; 99.995 ; UNKNOWN.count",
        r#"@n + @n ; @n - @n ; @n * @n ; @n / @n ; @n % @n ; -@n ; abs(@n) ; ceil(@n) ; floor(@n) ; signum(@n) ; max(@n, @n) ;
        min(@l...) ; pow(@n, @i) ; log(@n, @n) ; length(@o) ; length(@s) ; sum([@n, @n]) ; sum(@l) ; tonumber(@s) ;
        parseint(@s, @i + 14) ; index(@l, @a) ; timecmp(@t, @t) ; @b ? @n : @n"#,
    ),
    ('i', "0 ; 1 ; 2 ; 0 ; 1 ; 3 ; 8 ; -1 ; -3", "length(@l) ; @i + @i ; @b ? @i : @i ; UNKNOWN.count"),
    (
        'b',
        "true ; false ; true ; false ; true ; false ; tobool(null) ; UNKNOWN.flag ; UNKNOWN.off",
        r#"@a == @a ; @s != @s ; @l == @l ; @m == @m ; @a == null ; @n == @n ; @n < @n ; @n >= @n ; @i > @i ; @i <= @i ; !@b ;
        @b && @b ; @b || @b ; can(@a) ; contains(@l, @a) ; contains(@l, @s) ; alltrue([@b, @b]) ; anytrue([@b, @b]) ;
        startswith(@s, @s) ; endswith(@s, @s) ; strcontains(@s, @s) ; tobool(@s) ; issensitive(@a) ; cidrcontains(@c, @c) ;
        [for v in [@l] : v == tolist(v)][0] ; [for v in [@l] : v == toset(v)][0] ; [for v in [@m] : v == tomap(v)][0]"#,
    ),
    (
        'l',
        r#"[] ; ["a"] ; ["b", "a", "", "b"] ; [10, 9, 1] ; [1, "a", true] ; [null, "a"] ; [{ a = 1 }, { a = "x", b = 2 }] ;
        [["a"], []] ; tolist(["c", "a"]) ; toset(["b", "a"]) ; tolist([]) ; tolist([2, 1]) ; UNKNOWN.list"#,
        r#"[@a] ; [@s, @s] ; [@a, @a] ; [@n, @n, @n] ; [@m, @m] ; [@l, @l] ; tolist(@l) ; toset(@l) ; concat(@l, @l) ;
        flatten([@l, @a]) ; flatten(@l) ; compact(@l) ; distinct(@l) ; reverse(@l) ; sort(@l) ; slice(@l, @i, @i) ; chunklist(@l, @i) ;
        coalescelist(@l, @l) ; keys(@m) ; values(@m) ; split(@s, @s) ; range(@i) ; range(@i, @i, @n) ; setunion(@l, @l) ;
        setintersection(@l, @l) ; setsubtract(@l, @l) ; setproduct(@l, @l) ; matchkeys(@l, @l, @l) ; formatlist("%s=%v", @l, @a) ;
        regexall("@r", @s) ; cidrsubnets(@c, @i, @i) ; csvdecode("@v@v\n@v@v") ; [for v in @o : v] ; [for k, v in @o : [k, @a]] ;
        [for v in @l : upper(v) if v != @s] ; [for v in @l : v if @b] ; @a[*] ; @l[*].a ; @l.*.a ; @l[*][0] ; @b ? @l : @l"#,
    ),
    (
        'm',
        r#"{} ; { a = 1 } ; { a = "x", b = "y" } ; { b = true, c = "z" } ; { a = null } ; { a = ["b"], b = [] } ; { a = { b = 1 } } ;
        tomap({ a = "p" }) ; tomap({ b = 2 }) ; tomap({}) ; UNKNOWN.map"#,
        r#"{ a = @a } ; { a = @s, b = @a } ; { a = @l, b = @l } ; { a = @m, c = @m } ; { (@s) = @a, a = 1 } ; tomap(@m) ;
        merge(@m, @m) ; merge(@m, @a, @m) ; merge(@l...) ; zipmap(@l, @l) ; zipmap(["a", @s], [@a, @a]) ; transpose({ a = @l, b = @l }) ;
        { for k, v in @o : k => v } ; { for v in @l : v => @a } ; { for k, v in @o : v => k... } ; @b ? @m : @m"#,
    ),
    ('o', "@l ; @m", "@l ; @m"),
    (
        'a',
        "@s ; @s ; @n ; @b ; @l ; @m ; null ; tostring(null) ; UNKNOWN.any",
        r#"@s ; @s ; @s ; @s ; @n ; @n ; @b ; @b ; @l ; @l ; @l ; @l ; @m ; @m ; @b ? @a : @a ; @b ? @o : null ; @l[@i] ; @m[@s] ; @m.a ;
        element(@l, @i) ; lookup(@m, "a", @a) ; lookup(@m, @s, @s) ; lookup(@m, "b") ; one(@l) ; try(@a, @a) ; coalesce(@a, @a) ;
        regex("@r", @s) ; jsondecode(jsonencode(@a)) ; jsondecode(@s) ; yamldecode(yamlencode(@a)) ; yamldecode("@y") ; yamldecode("@j@j@j@j@j@j") ;
        yamldecode("k: @y\n@y: [@y]") ; sensitive(@a) ; nonsensitive(@a)"#,
    ),
    // Long text, for YAML's folding.
    ('w', "@s", r#"join(@s, [for i in range(30) : "w ${i}"]) ; "${@s}${@s}""#),
    (
        'c',
        r#""10.0.0.0/16" ; "10.0.9.7/30" ; "0.0.0.0/0" ; "010.1.0.0/8" ; "255.255.255.0/24" ; "fd00:0:0:1::/64" ; "::/0""#,
        "",
    ),
    (
        't',
        r#""2028-02-29T23:59:59Z" ; "1999-12-31T12:00:00.5-03:30" ; "0001-01-01T00:00:00+00:00" ; "2031-02-29T00:00:00Z""#,
        "",
    ),
    (
        'e',
        r#""UTF-8" ; "UTF-16" ; "UTF-16LE" ; "ISO-8859-1" ; "windows-1252" ; "US-ASCII" ; "Shift_JIS""#,
        "",
    ),
];

/// Sorts that are pieces of a string literal, parted by spaces. `␣` is a space.
const PIECES: &[(char, &str)] = &[
    ('f', "%@g@g@h@z %@g@h@z %@z x%@z%% %@h[1]@z"),
    ('g', "0 - + ␣ # -"),
    ('h', "5 12 .0 .2 9.3 1 .20"),
    ('z', "v v s s q d d f f e g G E x X o b t"),
    (
        'r',
        "@p @p@p @p@q@p (@p@q) (@p)|(@p) (?P<n>@p@q)@p (?i)@p@p (?:@p|@p)@q ^@p@q @p@q$ (?m)^@p [@k@k] [^@k@k]@q",
    ),
    (
        'p',
        r"a b . , \\d \\w \\W \\s \\b \\B \\pL \\p{Lu} \\PL [a-c] \\. \\x61 \\141 \\Q,\\E { } ] - é \\z \\< \\h ()",
    ),
    ('q', "* + ? *? +? {2} {0,1} {1,} {,2} ** {01}"),
    ('k', r"a a-z \\d \\W - ] [ ^ && ~~ -- [:alpha:] [:^digit:] \\] \\pL , ␣ \\b"),
    ('x', "$0 $1 $${1} $1a $n $${n} $$$$ - $␣ $2"),
    ('d', "YYYY YY MMMM MMM M DD D EEE hh H HH AA aa mm s Z ZZZ ZZZZZ - ␣ 'a''b' '' ' é"),
    ('u', "1h -1.5h 90m .5s 1500ms 0 3us 1d 8760h 1.h"),
    ('j', r#"a b: c:␣ -␣ \n \n␣␣ \n␣␣ ␣ |\n␣␣x >-\n␣␣y |+\n␣␣z [ ] {k:␣1} , ' \" ␣#c ?␣ --- x!, ␣!, \t"#),
    ('v', r#"a b,c 1,2 , \"x,y\" \"\" \" ␣ \n \r\n"#),
    (
        'y',
        r"a yes N ~ null 1_000 0x1F 0o17 017 +1 -.5 1. 1e3 .inf 1:30 2001-2-3 2001-02-03T04:05:06+07:00 2001-02-03␣4:05:06.7
        '1' !!str␣1 !!int␣2 !!float␣1 !!null␣x !x␣a {a:␣1,␣a:␣2} {<<:␣{a:␣1}} [&x␣1,␣*x] a␣#c a:b - 1e 0b1 é",
    ),
];

/// An expression in which `UNKNOWN.name` stands for one of [`UNKNOWNS`].
pub fn expression(random: &mut Rng) -> String {
    let depth = random.usize(2..=4);
    of_sort('a', depth, random)
}

fn of_sort(sort: char, depth: usize, random: &mut Rng) -> String {
    if let Some((_, pieces)) = PIECES.iter().find(|(letter, _)| *letter == sort) {
        let pieces: Vec<&str> = pieces.split_whitespace().collect();
        return filled(random.choice(pieces).unwrap(), 0, random).replace('␣', " ");
    }
    // Now and then the wrong sort, for the sake of conversions and errors.
    let sort = if random.usize(..25) == 0 { 'a' } else { sort };
    let (_, leaves, branches) = SORTS.iter().find(|(letter, ..)| *letter == sort).unwrap();
    let forms = if depth == 0 || branches.is_empty() || (depth < 3 && random.usize(..4) == 0) {
        leaves
    } else {
        branches
    };
    let forms: Vec<&str> = forms.split(" ;").map(str::trim).collect();
    format!("({})", filled(random.choice(forms).unwrap(), depth.saturating_sub(1), random))
}

fn filled(form: &str, depth: usize, random: &mut Rng) -> String {
    let mut parts = form.split('@');
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| text + &of_sort(part.chars().next().unwrap(), depth, random) + &part[1..])
}
