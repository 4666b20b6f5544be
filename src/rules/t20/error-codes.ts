export type T20ErrorCode = never;
