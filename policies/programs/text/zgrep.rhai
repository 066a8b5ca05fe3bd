//! zgrep and its kin: grep on compressed files.
//! programs: zgrep zegrep bzgrep xzgrep zstdgrep
//> allow    zgrep -i error a.gz; zegrep a a.gz; bzgrep a a.bz2; xzgrep a a.xz; zstdgrep a a.zst
//> ask      zgrep KEY .env
delegate("grep", part.args);
