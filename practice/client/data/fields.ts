export { DataField } from "./field.ts";
export { ArrayField, SchemaField, TypedObjectField } from "./nested-fields.ts";
export { BooleanField, HTMLField, NumberField, ObjectField, StringField } from "./value-fields.ts";
