//! sqlite3: a query of a local database reads it. DuckDB's queries can read any file or URL.
//! programs: sqlite3 duckdb
//! inert: --version -version --help -help
//> file app.db x
//> trusted  sqlite3 -header -column app.db 'select * from items limit 5'
//> never    sqlite3 -cmd '.shell id' app.db 'select 1'
//> never    sqlite3 -init setup.sql app.db 'select 1'
//> never    sqlite3 app.db < docs/guide.md
//> never    sqlite3 'file:app.db?vfs=x' .tables
//> never    sqlite3 :memory: 'create table t(x); drop table t'
//> ask      sqlite3 app.db 'DROP TABLE items'
//> never    duckdb -c 'select 1'
//> ask      duckdb app.db -c 'delete from items'
let args = part.options(`+go -header -noheader -column -csv -json -line -list -table -box -markdown -readonly -batch
    -bail -separator= -nullvalue= -cmd|-c|-s=`);
if args.first.among(":memory:") || args.first == "" { return opaque("runs SQL on a scratch database"); }
if part.name == "duckdb" || args.first.starts_with("file:") { opaque("can open other files"); }
if exists(args.first) {
    reads(args.first);
} else {
    opaque("creates a database");
}
// A database's views are code.
loads(".");
delegate("sql:query", args.values("-cmd") + args.rest + [part.input]);
