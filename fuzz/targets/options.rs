//! Whatever the option parser claims to understand, it reads as `getopt_long` does.
//!
//! The first line of the input is a spec, and each further line is a word.
#![no_main]

use hallpass::model::{Access, is_known};
use hallpass::programs::Options;

const SPEC: &str = "-n|--numeric -r|--reverse -k|--key= -o|--output=write -i|--in-place=?";
const NAMES: [(char, &str); 5] = [('n', "numeric"), ('r', "reverse"), ('k', "key"), ('o', "output"), ('i', "in-place")];

#[derive(Default)]
struct Reading<'a> {
    operands: Vec<&'a str>,
    options: Vec<(char, Option<&'a str>)>,
}

/// `SPEC`, read a second way. `None` for an unknown option.
fn getopt(words: &[String], leading: bool) -> Option<Reading<'_>> {
    let (mut reading, mut words) = (Reading::default(), words.iter().map(String::as_str));
    while let Some(word) = words.next().filter(|word| *word != "--") {
        let (letter, attached) = if let Some(long) = word.strip_prefix("--") {
            let (name, value) = long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
            let (letter, _) = NAMES.iter().find(|(_, known)| *known == name)?;
            (Some(*letter), value)
        } else if let Some(cluster) = word.strip_prefix('-').filter(|cluster| !cluster.is_empty()) {
            let (flags, rest) = cluster.split_at(cluster.find(|c| !"nr".contains(c)).unwrap_or(cluster.len()));
            reading.options.extend(flags.chars().map(|flag| (flag, None)));
            let mut rest = rest.chars();
            (rest.next(), Some(rest.as_str()).filter(|value| !value.is_empty()))
        } else {
            reading.operands.push(word);
            if leading { break } else { continue }
        };
        match (letter, attached) {
            (None, _) => {}
            (Some(letter @ ('k' | 'o')), _) => reading.options.push((letter, attached.or_else(|| words.next()))),
            (Some(letter @ 'i'), _) | (Some(letter @ ('n' | 'r')), None) => reading.options.push((letter, attached)),
            _ => return None,
        }
    }
    reading.operands.extend(words);
    Some(reading)
}

fn compare(words: &[String], leading: bool) {
    let ours = Options::parse(SPEC, words, leading);
    let theirs = getopt(words, leading);
    if ours.problem.is_some() {
        return assert!(theirs.is_none() || !words.iter().all(|word| is_known(word)), "refused: {ours:?}");
    }
    let theirs = theirs.expect("an unknown option was understood");
    assert_eq!(ours.operands, theirs.operands);
    for (letter, long) in NAMES {
        let (name, uses) = (format!("--{long}"), theirs.options.iter().filter(|(found, _)| *found == letter));
        assert_eq!(ours.has(&name), uses.clone().next().is_some());
        assert!(ours.values(&name).eq(uses.filter_map(|(_, value)| *value)));
    }
    let written: Vec<_> = ours.values("-o").map(|file| (Access::Write, file.clone())).collect();
    assert_eq!(ours.paths, written);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (spec, words) = text.split_once('\n').unwrap_or_default();
    let words: Vec<String> = words.split('\n').map(String::from).collect();
    for leading in [false, true] {
        compare(&words, leading);
        let parsed = Options::parse(spec, &words, leading);
        let mut rest = words.iter();
        assert!(parsed.operands.iter().all(|operand| rest.any(|word| word == operand)), "operands keep their order");
        assert!(parsed.before_dashes <= parsed.operands.len());
        assert!(parsed.paths.iter().all(|(_, path)| words.iter().any(|word| word.ends_with(path))));
    }
});
