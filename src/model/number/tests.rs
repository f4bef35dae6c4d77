use super::*;

fn number(text: &str) -> Number {
    Number::parse(text).unwrap()
}

#[test]
fn is_small() {
    assert!(size_of::<Number>() <= 16);
}

#[test]
fn reads_what_tonumber_reads() {
    let read = [("inf", "+Inf"), ("1p2", "4"), (".5", "0.5"), ("5.", "5"), ("+1", "1"), ("1E+2", "100")];
    for (text, rendered) in read.into_iter().chain([("-0", "-0"), ("2.5e-8", "0.000000025"), ("0.1", "0.1")])
    {
        assert_eq!(number(text).to_string(), rendered);
    }
    for text in ["", ".", "infinity", "1e", "1_0", "0x10", " 1", "1e999999999999", "1e-2P1", "--1"] {
        assert_eq!(Number::parse(text), None, "{text}");
    }
}

#[test]
fn a_result_has_the_precision_of_its_operands() {
    assert_eq!(Number::from(1_usize).divide(&3_usize.into()).unwrap().to_string(), "0.33333333333333333334");
    assert_eq!(number("1").divide(&number("3")).unwrap().to_string(), format!("0.{}5", "3".repeat(154)));
    assert_eq!(Number::from_f64(2_f64.powi(70)).unwrap().to_string(), "1180591620717411300000");
    let doubled = Number::from_f64(2_f64.sqrt()).unwrap().multiply(&number("2")).unwrap();
    assert_eq!(doubled.to_string(), "2.828427124746190290949243717477656900882720947265625");
    assert!(Number::from_f64(0.1).unwrap().is_same(&number("0.1")));
    assert_eq!(number("0.1").add(&number("0.2")), Some(number("0.3")));
}

#[test]
fn zeros_and_infinities_have_signs() {
    let rendered = |result: Option<Number>| result.map(|number| number.to_string());
    assert_eq!(rendered(number("0").multiply(&number("-1"))).unwrap(), "-0");
    assert_eq!(rendered(number("-0").subtract(&number("0"))).unwrap(), "-0");
    assert_eq!(rendered(number("1").divide(&number("-0"))).unwrap(), "-Inf");
    assert_eq!(rendered(number("5.5").modulo(&number("2"))).unwrap(), "1.5");
    assert_eq!(number("0").divide(&number("0")), None);
    assert_eq!(number("inf").subtract(&number("inf")), None);
    assert!(number("-inf") < number("-0") && number("-0") == number("0") && number("1e99") < number("inf"));
}

#[test]
fn huge_exponents_saturate() {
    assert_eq!(number("1e999999999").to_string(), "+Inf");
    assert_eq!(number("1e-999999999").to_string(), "0");
    let squared = (0..64).fold(number("1.5"), |base, _| base.multiply(&base).unwrap());
    assert!(squared.is_infinite());
}

#[test]
fn doubles_round_as_the_hardware_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let [a, b] = [(); 2].map(|()| (random.f64() - 0.5) * 2_f64.powi(random.i32(-70..70)));
        let (x, y) = (Number::from_f64(a).unwrap(), Number::from_f64(b).unwrap());
        assert_eq!(x.add(&y), Number::from_f64(a + b), "{a} + {b}");
        assert_eq!(x.divide(&y), Number::from_f64(a / b), "{a} / {b}");
        assert_eq!(x.rounded(Ordering::Less), Number::from_f64(a.floor()).unwrap());
        assert_eq!(x.to_string().parse(), Ok(a));
        assert_eq!(number(&x.to_string()).to_f64(), a);
        assert_eq!(x.rendered(Notation::Plain, Some(4)), format!("{a:.4}"));
    }
}
