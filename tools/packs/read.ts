export interface Pack {
  name: string;
  records: { _id: string }[];
}
export function readPacks(): Pack[] {
  return [];
}
