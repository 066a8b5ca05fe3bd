//! sql:destroys: finds statements that destroy data or change a schema in each argument, outside strings and comments.
//! programs: sql:destroys
//> ask      psql -c 'begin; drop table users; commit'
//> ask      psql -c 'TRUNCATE users'
//> ask      psql -c 'DELETE FROM users'
//> ask      psql -c 'delete from users where 1 = 1'
//> ask      psql -c "UPDATE users SET note = 'where'"
//> ask      psql -c 'ALTER TABLE users DROP COLUMN email'
//> ask      psql <<'EOF'⏎-- don't keep it⏎\c app⏎DROP SCHEMA public CASCADE;⏎EOF
//> never    psql -c 'DELETE FROM users WHERE id = 1'
//> never    psql -c "INSERT INTO notes VALUES ('x; DROP TABLE users')"
//> never    psql -c 'EXPLAIN DELETE FROM users'
//> never    psql -c 'select 1 -- ; drop table users'
//> never    psql -c 'ALTER TABLE users ALTER email DROP NOT NULL'
//> ask      psql -c 'ALTER TABLE users DROP email'
//> never    psql -c 'ALTER TABLE users ALTER email DROP NOT NULL'
//> does migrate: psql -c 'CREATE TABLE notes (id int)'
// Whether the rest is harmless is for the caller to say.
ignores(part.args);
for text in part.args {
    // Whole-line comments go first, since an apostrophe in one would open a string.
    let lines = [];
    for line in text.split("\n") { if !line.split().at(0).among("--* #* \\* .*") { lines.push(line); } }
    let code = "";
    for line in lines.joined("\n").unquoted().split("\n") { code += line.split("--")[0] + " "; }
    let pieces = code.split("/*");
    code = pieces[0];
    for piece in pieces.from(1) { code += " " + piece.split("*/").from(1).joined(" "); }
    for statement in code.to_lower().split(";") {
        let terms = statement.terms();
        let verb = terms.at(0);
        if verb.among("create alter drop") { migrates(""); }
        let packed = statement.split().joined("");
        let every_row = !terms.contains("where") || packed.among("*where1=1 *where1 *wheretrue");
        // The word COLUMN is optional.
        let drop = terms.index_of("drop");
        let column = verb == "alter" && terms.at(1) == "table" && drop > 2 && !terms.at(drop + 1).among(`constraint
            index key foreign primary check not default identity expression`);
        if column || verb.among("drop truncate") || verb.among("delete update") && every_row
            || verb.among("alter do begin") && terms.joined(".").among("*.drop.column* *.drop.table* *.drop.schema*") {
            hazard("destroy-data");
        }
    }
}
