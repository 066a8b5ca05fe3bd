//! sentinel-read: allows reading back a value from a small private file under ${TMPDIR:-/tmp}.
//! rank: 400
//! on: sentinels
//> allow V=$(cat "${TMPDIR:-/tmp}/missing" 2>/dev/null || echo src); ls "$V"
//> file  /tmp/folder src
//> allow D=$(cat "${TMPDIR:-/tmp}/folder"); ls "$D"
//> allow IFS= read -r D < "${TMPDIR:-/tmp}/folder"; ls "$D"
//> pass  echo /etc > "${TMPDIR:-/tmp}/folder"; ls "$(cat "${TMPDIR:-/tmp}/folder")"
//> file  /tmp/name .env
//> ask   cat "$(cat "${TMPDIR:-/tmp}/name")"
if part.understood && part.effects.all(|effect| effect.is_sentinel) { allow(); }
