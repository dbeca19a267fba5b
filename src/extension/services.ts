import type * as vscode from 'vscode';
import type { HOST_JOBS } from '../jobs/host-jobs';
import type { JobRunner } from '../jobs/runner';
import type { CursorMemory } from './cursor-memory';
import type { OpenViews } from './view/open-views';

export type HostJobs = JobRunner<typeof HOST_JOBS>;

/** Leaves a file on the extension host's own disk whole or untouched. */
export type WriteLocal = (path: string, bytes: Uint8Array) => Promise<void>;

/** What lives as long as the extension. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  readonly jobs: HostJobs;
  readonly globalState: vscode.Memento;
  readonly workspaceState: vscode.Memento;
  /** Absent in a browser. */
  readonly writeLocal?: WriteLocal;
  readonly cursor: CursorMemory;
  readonly views: OpenViews;
}
