//! sql:query: each argument is SQL, and is opaque unless it plainly only reads.
//! programs: sql:query
//> file app.db x
//> trusted  sqlite3 app.db "SELECT kind, count(*) FROM items WHERE id IN (1, 2) GROUP BY kind;"
//> trusted  sqlite3 app.db 'PRAGMA table_info(items);'
//> trusted  sqlite3 app.db .tables '.schema items'
//> never    sqlite3 app.db "select writefile('x', 'y')"
//> never    sqlite3 app.db "select [readfile] ('.env')"
//> never    sqlite3 app.db "select data from fsdir where path = '.env'"
//> never    sqlite3 app.db 'with old as (select 1) delete from items where id in old'
//> never    sqlite3 app.db 'pragma journal_mode=wal'
//> never    sqlite3 app.db '.shell id'
//> never    sqlite3 app.db <<'EOF'⏎select 1;⏎.once out.txt⏎select 2;⏎EOF
//> trusted  sqlite3 app.db 'pragma user_version' "select replace(a, 'x', 'y') from items"
//> never    sqlite3 app.db 'pragma user_version = 2'
// Strings are not set aside here: dialects quote differently, and a wrong guess would hide a statement.
fn only_reads(text) {
    if !known(text) || text.among("*--* *#* *`*") || text.contains("/*") { return false; }
    let code = "";
    for line in text.to_lower().split("\n") {
        let words = line.split().filter(|word| word != "");
        if words.at(0).among(".* \\*") {
            let listing = words[0].among(`.tables .schema .fullschema .indexes .indices .databases .headers .header
                .mode .width .dump \d \d+ \dt \dt+ \di \dn \du \dv \df \dx \l \l+ \x \conninfo`);
            if !listing || line.split("\\").len() > 2 || line.contains(";") { return false; }
        } else if line.contains("\\") {
            return false;
        } else {
            code += line + " ";
        }
    }
    for statement in code.split(";") {
        let terms = statement.terms();
        if terms.is_empty() { continue; }
        if terms[0] == "pragma" {
            let setting = terms.at(1).among("user_version journal_mode foreign_keys page_* database_list");
            if setting && terms.len() == 2 && !statement.among("*=* *(*") { continue; }
            if !terms.at(1).among("table_*info table_list index_* foreign_key_list integrity_check quick_check")
                || terms.len() > 3 { return false; }
            continue;
        }
        if !terms[0].among("select with explain show describe desc") || terms.among(`insert update delete merge into
            create alter drop attach detach vacuum reindex analyze pragma copy fsdir zipfile`) { return false; }
        // Any function outside this list may write or run something.
        let before = statement.split("(");
        before.pop();
        for piece in before {
            piece.trim();
            if piece == "" || piece.among("*, *= *< *> *+ *- */") { continue; }
            let name = ([""] + piece.terms()).pop();
            if !name.among(`select from join where and or not in on as by exists over filter using when then
                else union all distinct count sum total avg min max abs round length lower upper trim substr substring
                instr coalesce ifnull nullif cast typeof hex date time datetime strftime julianday now date_trunc
                group_concat string_agg json_extract json_each json_array_length row_number pragma_table_info
                having between like case replace printf iif rank dense_rank lag lead unixepoch json_type quote`) {
                return false;
            }
        }
    }
    true
}
for text in part.args { if !only_reads(text) { opaque("runs SQL that may change something"); } }
delegate("sql:destroys", part.args);
