import { Dexie } from "dexie";
import { database } from "./database";
import { countKinds, type Counts } from "./kinds";
import { IN_MEMORY } from "./mode";

/** In memory-only mode, the disk still holds what was stored before. */
export async function countLeftOnDisk(): Promise<Counts> {
  if (!IN_MEMORY || !(await Dexie.exists(database.name))) return {};
  const disk = await new Dexie(database.name).open();
  return countKinds(disk).finally(() => disk.close());
}
