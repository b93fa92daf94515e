import { Ctx, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { type Context, countedSender, signedIn } from '../context';
import { Always, Given } from '../describe';
import { DateTimeScalar } from '../scalars';
import { checkId } from './sheet';

const SheetId = () => Given('id', () => ID, "The sheet's id.");
const NAMES = 'In seat order, to tell it from the others in a list.';
const TEXT = 'JSON, in whatever form its client chose. The server does not read it.';

@ObjectType('SheetBackupSummary', { description: 'A private copy of a sheet, without its text.' })
class SheetBackupSummaryType {
  sheetId!: string;
  @Always(() => [String], NAMES) names!: string[];
  @Always(() => DateTimeScalar, 'When it was last saved.') savedAt!: Date;

  @Always(() => ID, "The sheet's id.")
  id(@Root() { sheetId }: SheetBackupSummaryType): string {
    return sheetId;
  }
}

@ObjectType('SheetBackup', { description: 'A copy of a sheet that a device keeps, which only its maker can read.' })
class SheetBackupType {
  @Always(() => String, TEXT) text!: string;
}

@Resolver()
export class SheetBackupResolver {
  @Query(() => [SheetBackupSummaryType], {
    description: "The caller's private copies of sheets, the last saved first.",
  })
  mySheetBackups(@Ctx() context: Context): Promise<Omit<SheetBackupSummaryType, 'id'>[]> {
    return context.services.sheets.backups.list(signedIn(context).id);
  }

  @Query(() => SheetBackupType, { nullable: true, description: "The caller's own copy of a sheet, if they have one." })
  sheetBackup(@Ctx() context: Context, @SheetId() id: string): Promise<SheetBackupType | null> {
    return context.services.sheets.backups.find(signedIn(context).id, id);
  }

  @Mutation(() => Boolean, {
    description: "Keeps a private copy of a sheet, in place of the caller's last. Always true.",
  })
  async saveSheetBackup(
    @Ctx() context: Context,
    @SheetId() id: string,
    @Given('names', () => [String], NAMES) names: string[],
    @Given('text', () => String, TEXT) text: string,
  ): Promise<boolean> {
    const { rates, sheets } = context.services;
    const playerId = signedIn(context).id;
    await rates.take('sheetEntries', countedSender(context));
    const backup = { sheetId: checkId('id', id), names, text };
    await sheets.backups.save(playerId, backup, () => rates.take('newSheets', countedSender(context)));
    return true;
  }

  @Mutation(() => Boolean, { description: "Erases the caller's own copy of a sheet. False if they had none." })
  async eraseSheetBackup(@Ctx() context: Context, @SheetId() id: string): Promise<boolean> {
    return (await context.services.sheets.backups.erase(signedIn(context).id, id)).count > 0;
  }
}
