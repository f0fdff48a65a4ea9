import { expose } from "comlink";
import { carryProblems } from "../../../domain/worker-errors";
import { Scorer } from "./scorer";

carryProblems();
expose(new Scorer());
