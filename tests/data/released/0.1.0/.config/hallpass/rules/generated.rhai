//! generated: files under gen/ come from the schema.
//! on: writes
//> deny  sed -i s/a/b/ gen/api.rs
//> deny  @Edit gen/api.rs
//> allow cat gen/api.rs
for effect in part.effects_of("write") {
    if effect.relative.starts_with("gen/") { deny("edit", "Change the schema and run `make gen`."); }
}
