import { Dexie } from "dexie";
import { forgetBackup } from "./backup-status.svelte";
import { database } from "./database";
import { countLeftOnDisk } from "./inventory";
import { countKinds, type Counts, type Kind } from "./kinds";
import { announceWipe } from "./mode";
import { clearDatabase } from "./reset";

/** All that a wipe would remove. */
export async function countWork(): Promise<Counts> {
  const counts = await countKinds(database);
  for (const [kind, count] of Object.entries(await countLeftOnDisk()) as [Kind, number][])
    counts[kind] = (counts[kind] ?? 0) + count;
  return counts;
}

/** Removes the database itself, since emptied tables leave their rows in the browser's files. */
export async function wipeWork(): Promise<Counts> {
  const counts = await countWork();
  await Dexie.delete(database.name);
  await clearDatabase();
  forgetBackup();
  announceWipe();
  return counts;
}
