//! The options that narrow what is read.

use std::path::Path;
use std::time::SystemTime;

use hallpass::audit::Filter;
use hallpass::model::{AbsPath, Verdict};

#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct Selection {
    /// Only these verdicts: allow, pass, ask, deny
    #[arg(long, value_delimiter = ',', value_parser = verdict)]
    verdict: Vec<Verdict>,
    /// Only calls that this rule allowed or objected to, or with this finding (deny/ssh)
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
    /// Only projects in this folder, or with this name
    #[arg(long, value_name = "DIR")]
    project: Option<String>,
    /// Only from this time on: a span back from now (2h, 7d), or a date or time in UTC (2026-09-09T10:15:00)
    #[arg(long, value_name = "TIME", value_parser = time)]
    since: Option<SystemTime>,
    /// Only before this time
    #[arg(long, value_name = "TIME", value_parser = time)]
    until: Option<SystemTime>,
}

impl Selection {
    pub fn filter(self) -> Filter {
        let mut filter = Filter::between(self.since, self.until);
        (filter.verdicts, filter.rule) = (self.verdict, self.rule);
        filter.project = self.project.map(|project| {
            let here = Path::new(&project).canonicalize().ok().filter(|_| project.starts_with('.'));
            here.and_then(|folder| AbsPath::from_path(&folder)).map_or(project, |folder| folder.to_string())
        });
        filter
    }
}

fn verdict(text: &str) -> Result<Verdict, &'static str> {
    text.parse().map_err(|_| "the verdicts are allow, pass, ask and deny")
}

fn time(text: &str) -> Result<SystemTime, &'static str> {
    let ago = humantime::parse_duration(text).ok().and_then(|span| SystemTime::now().checked_sub(span));
    let at = || {
        ["", ":00", "T00:00:00"].iter().find_map(|rest| humantime::parse_rfc3339_weak(&format!("{text}{rest}")).ok())
    };
    ago.or_else(at).ok_or("give a span such as 2h or 7d, a date such as 2026-09-09, or a time such as 2026-09-09T10:15")
}
